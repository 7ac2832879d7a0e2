from mao.cli.main import main

main()
