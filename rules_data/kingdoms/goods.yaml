# value is what one unit adds to a trade network.
trade: {name: Trade goods, value: 1}
artisan: {name: Artisan goods, value: 3}
luxury: {name: Luxury goods, value: 7}
