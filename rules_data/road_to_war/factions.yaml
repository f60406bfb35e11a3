# Each faction has an emblem as well as a color, since red, orange and yellow are easy to confuse.
rome:
  name: Rome
  color: "#b3201f"
  color_name: red
  emblem: eagle
greece:
  name: Greece
  color: "#26262b"
  color_name: black
  emblem: temple
iberia:
  name: Iberia
  color: "#f7d84a"
  color_name: yellow
  emblem: bull
persia:
  name: Persia
  color: "#ea8426"
  color_name: orange
  emblem: sun
