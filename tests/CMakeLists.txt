add_subdirectory(stand_in_mod/server)
if(HLINPUT_BUILD_DROP_INS AND HLINPUT_BUILD_TOOLS AND (MINGW OR CMAKE_SYSTEM_NAME STREQUAL "Linux"))
    add_subdirectory(platform)
endif()
# The rest starts POSIX processes, and runs where it is built.
if(WIN32 OR CMAKE_CROSSCOMPILING)
    return()
endif()

find_package(GTest REQUIRED)
include(GoogleTest)

# hlinput_add_test(NAME [SOURCES files...] LIBRARIES targets...)
# The program has every *_test.cpp of the folder, and the SOURCES.
function(hlinput_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
    add_executable(${name} ${tests} ${arg_SOURCES})
    hlinput_target_defaults(${name})
    target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
    target_compile_definitions(${name} PRIVATE HLINPUT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Beside the program, because the client library is found from there.
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    if(NOT MSVC)
        # Test code is large and runs once.
        target_compile_options(${name} PRIVATE -O0)
    endif()
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
endfunction()

add_subdirectory(common)
add_subdirectory(movement)
if(TARGET hlinput_host AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # It is preloaded, also into an engine, which has no sanitiser's runtime.
    add_library(virtual_stick MODULE support/virtual_stick.cpp)
    hlinput_target_defaults(virtual_stick)
    target_compile_options(virtual_stick PRIVATE -fno-sanitize=all)
    target_link_options(virtual_stick PRIVATE -fno-sanitize=all)
    target_link_libraries(virtual_stick PRIVATE SDL2::SDL2 ${CMAKE_DL_LIBS})

    add_library(test_processes STATIC support/background_process.cpp support/private_display.cpp)
    hlinput_target_defaults(test_processes)
    target_compile_options(test_processes PRIVATE -O0)
    target_compile_definitions(test_processes PUBLIC
        HLINPUT_PROGRAM="$<TARGET_FILE:hlinput>" HLINPUT_VIRTUAL_STICK="$<TARGET_FILE:virtual_stick>")
    add_dependencies(test_processes hlinput virtual_stick)

    add_subdirectory(client)
    add_subdirectory(drop_in)
    add_subdirectory(engine)
    add_subdirectory(server)
    add_subdirectory(stand_in_mod)

endif()
if(HLINPUT_BUILD_TOOLS)
    add_subdirectory(tools)
endif()
