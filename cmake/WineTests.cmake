# GoogleTest for a MinGW cross build, from Debian's source package, and tests that run under Wine.
find_path(HLINPUT_GTEST_SOURCE googlemock/src/gmock-all.cc PATHS /usr/src/googletest NO_CMAKE_FIND_ROOT_PATH)
if(NOT HLINPUT_GTEST_SOURCE)
    message(STATUS "No source of GoogleTest (Debian: googletest): only the drop-ins are tested")
    return()
endif()

set(gtest ${HLINPUT_GTEST_SOURCE}/googletest)
set(gmock ${HLINPUT_GTEST_SOURCE}/googlemock)
# This compiler's library has no std::mutex, and on Windows the death tests, which we do not use, need one.
file(CONFIGURE OUTPUT gtest.cpp CONTENT
    "#include <gtest/internal/gtest-port.h>\n#undef GTEST_HAS_DEATH_TEST\n#include <src/gtest-all.cc>\n")
add_library(wine_gtest STATIC ${CMAKE_CURRENT_BINARY_DIR}/gtest.cpp ${gtest}/src/gtest_main.cc ${gmock}/src/gmock-all.cc)
target_include_directories(wine_gtest SYSTEM PUBLIC ${gtest}/include ${gmock}/include PRIVATE ${gtest} ${gmock})
target_compile_options(wine_gtest PRIVATE -O0)
target_compile_definitions(wine_gtest PUBLIC GTEST_IS_THREADSAFE=0)
add_library(GTest::gmock ALIAS wine_gtest)
add_library(GTest::gtest_main ALIAS wine_gtest)

# Wine is slow to start, so a whole program is one test.
function(hlinput_add_wine_test name)
    target_compile_options(${name} PRIVATE -Wa,-mbig-obj)
    target_link_options(${name} PRIVATE -static)
    add_test(NAME Wine.${name} COMMAND bash ${PROJECT_SOURCE_DIR}/tests/platform/in_wine.sh $<TARGET_FILE:${name}>)
    set_tests_properties(Wine.${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()
