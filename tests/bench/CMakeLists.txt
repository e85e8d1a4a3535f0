find_package(benchmark REQUIRED)

add_library(benchmark_support STATIC ratios.cpp textbook_rotation.cpp)
hlinput_target_defaults(benchmark_support)
target_link_libraries(benchmark_support PUBLIC hlinput_host benchmark::benchmark)

foreach(name frame_benchmark map_benchmark)
    add_executable(${name} ${name}.cpp)
    hlinput_target_defaults(${name})
    target_link_libraries(${name} PRIVATE benchmark_support)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()

if(TARGET stand_in_stock)
    add_test(NAME Benchmark.FailsForAClientThatDoesNotRun COMMAND frame_benchmark no-such-client)
    set_tests_properties(Benchmark.FailsForAClientThatDoesNotRun PROPERTIES WILL_FAIL ON)
endif()
