# Whoever includes this file first sets HLINPUT_INCLUDE_ROOT to the folder that holds hlinput's client/ and common/.
set_property(GLOBAL PROPERTY HLINPUT_INCLUDE_ROOT "${HLINPUT_INCLUDE_ROOT}")

include(${CMAKE_CURRENT_LIST_DIR}/HlinputServer.cmake)

# The functions keep these policies, whatever the mod's own are.
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

# Whether a source has the SDKs' name for the input file, or defines CL_CreateMove under another.
function(_hlinput_has_input target result)
    get_target_property(sources ${target} SOURCES)
    get_target_property(folder ${target} SOURCE_DIR)
    set(${result} ON PARENT_SCOPE)
    if(sources MATCHES "(^|[/;])input\\.cpp(;|$)")
        return()
    endif()
    list(FILTER sources INCLUDE REGEX "\\.(c|cc|cpp|cxx)$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
        if(EXISTS ${source})
            file(STRINGS ${source} lines REGEX "void[^(/]*[ \t]CL_CreateMove[ \t]*\\([^;]*$")
            if(lines)
                return()
            endif()
        endif()
    endforeach()
    set(${result} OFF PARENT_SCOPE)
endfunction()

function(_hlinput_replace_stock_input target adapter)
    get_target_property(sources ${target} SOURCES)
    set(kept ${sources})
    list(FILTER kept EXCLUDE REGEX "(^|/)input(w32|_goldsource|_mouse|_xash3d)?\\.cpp$")
    set_property(TARGET ${target} PROPERTY SOURCES ${kept} ${adapter})

    get_target_property(folder ${target} SOURCE_DIR)
    list(REMOVE_ITEM sources ${kept})
    list(TRANSFORM sources REPLACE "^([^/][^:].*)$" "${folder}/\\1")
    _hlinput_warn_of_changed_speeds(${target} ${sources})
    # A DLL with a missing symbol does not link. A shared object does, and then cannot be loaded. A sanitiser
    # makes the C library's symbols look missing too.
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_NM AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
        list(JOIN sources "|" removed)
        add_custom_target(${target}_hlinput_symbols ALL VERBATIM COMMAND ${CMAKE_COMMAND}
            -DNM=${CMAKE_NM} -DLIBRARY=$<TARGET_FILE:${target}> -DTARGET=${target} -DREMOVED=${removed}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckModSymbols.cmake)
        add_dependencies(${target}_hlinput_symbols ${target})
    endif()
endfunction()

# The commonest change to the input files, and one that nothing else would show until the game is played.
function(_hlinput_warn_of_changed_speeds target)
    foreach(file IN LISTS ARGN)
        if(NOT EXISTS ${file})
            continue()
        endif()
        file(STRINGS ${file} lines REGEX "^[^/]*\"cl_(forward|back|side)speed\"[ \t]*,[ \t]*\"")
        list(FILTER lines EXCLUDE REGEX "\"400(\\.0*)?\"")
        if(lines)
            message(WARNING "hlinput_add_to_client: ${file} gives players another speed than stock's 400, and hlinput "
                "takes that file's place. To keep it, leave REPLACE_INPUT out of hlinput_add_to_client.")
        endif()
    endforeach()
endfunction()

function(_hlinput_force_include target name header)
    get_target_property(sources ${target} SOURCES)
    get_target_property(folder ${target} SOURCE_DIR)
    list(FILTER sources INCLUDE REGEX "(^|/)${name}\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
        if(MSVC)
            set(option "/FI${header}")
        else()
            set(option "-include${header}")
        endif()
        set_property(SOURCE ${source} TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS ${option})
    endforeach()
endfunction()

function(_hlinput_match_runtime target)
    get_target_property(runtime ${target} MSVC_RUNTIME_LIBRARY)
    if(runtime AND TARGET hlinput_client)
        set_property(TARGET hlinput_client hlinput_common PROPERTY MSVC_RUNTIME_LIBRARY "${runtime}")
    endif()

    # The mod must not come to need a newer C++ runtime than its players have. A sanitiser needs the shared one.
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
        target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc
            LINKER:--exclude-libs=libhlinput_client.a:libhlinput_common.a:libstdc++.a)
    endif()
endfunction()

# Puts hlinput into a mod's client. Call it after the target has its sources. The mod's input files stay, and build the
# command. With REPLACE_INPUT, or if there are none, hlinput's own input code takes their place. KEEP_INPUT keeps input
# code that the target's sources do not show, such as that of a library.
function(hlinput_add_to_client target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "KEEP_INPUT;REPLACE_INPUT" "" "")
    if(arg_UNPARSED_ARGUMENTS OR (arg_KEEP_INPUT AND arg_REPLACE_INPUT))
        message(FATAL_ERROR "hlinput_add_to_client takes a target, and at most one of REPLACE_INPUT and KEEP_INPUT.")
    endif()
    if(NOT TARGET ${target})
        message(FATAL_ERROR "hlinput_add_to_client: there is no target ${target}. Call this after add_library.")
    endif()
    get_property(root GLOBAL PROPERTY HLINPUT_INCLUDE_ROOT)
    get_target_property(sources ${target} SOURCES)
    if(NOT sources)
        message(FATAL_ERROR "hlinput_add_to_client: ${target} has no sources yet. Call this after they are listed.")
    endif()
    _hlinput_has_input(${target} has_input)
    if(arg_REPLACE_INPUT OR NOT (has_input OR arg_KEEP_INPUT))
        _hlinput_replace_stock_input(${target} ${root}/client/sdk/hlinput_adapter.cpp)
        target_compile_definitions(${target} PRIVATE HLI_HAS_ADAPTER)
    endif()
    set_property(TARGET ${target} APPEND PROPERTY SOURCES ${root}/client/sdk/hlinput_tables.cpp)
    _hlinput_force_include(${target} cdll_int ${root}/client/sdk/rename_tables.h)
    # So that the lines that a mod adds to these files need no #include.
    _hlinput_force_include(${target} "(view|cdll_int|entity|GameStudioModelRenderer)" ${root}/client/hlinput.h)
    _hlinput_match_runtime(${target})
    # target_link_libraries would have to use the same signature, plain or keyword, as the mod does.
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES hlinput::client)
endfunction()

cmake_policy(POP)
