from rtw_print.cli import main

main(prog_name="rtw-print")
