hlinput_add_test(engine_tests
    SOURCES
        ../support/background_process.cpp
        ../support/private_display.cpp
        ../support/xash_game.cpp
        stock_game_test.cpp
    LIBRARIES hlinput_tools)
