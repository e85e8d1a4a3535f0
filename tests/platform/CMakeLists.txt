function(add_library_check name library)
    add_test(NAME DropIn.${name} COMMAND ${CMAKE_COMMAND}
        -DOBJDUMP=${CMAKE_OBJDUMP} -DLIBRARY=$<TARGET_FILE:${library}> ${ARGN})
endfunction()

set(exports -P ${CMAKE_CURRENT_SOURCE_DIR}/check_exports.cmake)
add_library_check(BareClientExportsOnlyWhatEnginesLookFor hlinput_bare_client ${exports})
add_library_check(WrapperExportsOnlyWhatEnginesLookFor hlinput_drop_in -DIS_WRAPPER=ON ${exports})
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    set(needs -P ${CMAKE_CURRENT_SOURCE_DIR}/check_needs.cmake)
    add_library_check(BareClientNeedsOnlyTheSystem hlinput_bare_client ${needs})
    add_library_check(WrapperNeedsOnlyTheSystem hlinput_drop_in ${needs})
    add_library_check(ServerWrapperNeedsOnlyTheSystem hlinput_server_drop_in ${needs})
endif()

add_executable(minimal_engine minimal_engine.cpp)
add_executable(minimal_server_engine minimal_server_engine.cpp)
add_library(minimal_needed SHARED minimal_needed.cpp)
# Windows would find it beside the engines.
set_target_properties(minimal_needed PROPERTIES RUNTIME_OUTPUT_DIRECTORY needed)
set(modules "")
function(add_minimal_module name source)
    add_library(${name} MODULE ${source})
    set_target_properties(${name} PROPERTIES PREFIX "" SKIP_BUILD_RPATH ON)
    target_compile_definitions(${name} PRIVATE EXTENSION="${CMAKE_SHARED_MODULE_SUFFIX}" ${ARGN})
    target_link_options(${name} PRIVATE $<$<BOOL:${MINGW}>:LINKER:--kill-at>)
    if(NEEDS_A_LIBRARY IN_LIST ARGN)
        target_link_libraries(${name} PRIVATE minimal_needed)
    endif()
    set(modules ${modules} ${name} PARENT_SCOPE)
endfunction()
add_minimal_module(minimal_mod minimal_mod.cpp)
add_minimal_module(minimal_needy_mod minimal_mod.cpp NEEDS_A_LIBRARY)
add_minimal_module(minimal_server minimal_server.cpp)
add_minimal_module(minimal_needy_server minimal_server.cpp NEEDS_A_LIBRARY)
add_minimal_module(minimal_metamod minimal_loader.cpp IS_METAMOD)
add_minimal_module(minimal_bot minimal_loader.cpp)
add_minimal_module(minimal_secretive_bot minimal_loader.cpp IS_SECRETIVE)
foreach(target minimal_engine minimal_server_engine minimal_needed ${modules})
    hlinput_target_defaults(${target})
    target_link_libraries(${target} PRIVATE hlinput::client)
    target_link_options(${target} PRIVATE $<$<BOOL:${MINGW}>:-static>)
endforeach()

add_test(NAME DropIn.InstallsAndFliesInAMinimalEngine COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/install_and_fly.sh
    $<TARGET_FILE:hlinput> $<TARGET_FILE:minimal_engine> $<TARGET_FILE:hlinput_bare_client> $<TARGET_FILE:minimal_mod>
    $<TARGET_FILE:minimal_server_engine> $<TARGET_FILE:minimal_server>)
add_test(NAME DropIn.LoadsOnceInEveryChain COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/load_in_chains.sh
    $<TARGET_FILE:hlinput> $<TARGET_FILE_DIR:minimal_server> $<TARGET_FILE:stand_in_server_source>)
set_tests_properties(DropIn.InstallsAndFliesInAMinimalEngine DropIn.LoadsOnceInEveryChain
    PROPERTIES SKIP_RETURN_CODE 77)

if(CMAKE_CROSSCOMPILING AND MINGW AND TARGET hlinput_host)
    add_test(NAME Wine.ReplaysAsOnLinux COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/replay_in_wine.sh
        $<TARGET_FILE:hlinput> ${PROJECT_SOURCE_DIR})
    set_tests_properties(Wine.ReplaysAsOnLinux PROPERTIES SKIP_RETURN_CODE 77)
endif()
