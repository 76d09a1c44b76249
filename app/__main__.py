from shipadventure._launch import main

main()
