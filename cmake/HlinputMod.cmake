# Whoever includes this file first sets HLINPUT_INCLUDE_ROOT to the folder that holds hlinput's client/ and common/.
set_property(GLOBAL PROPERTY HLINPUT_INCLUDE_ROOT "${HLINPUT_INCLUDE_ROOT}")

# The functions keep these policies, whatever the mod's own are.
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

function(_hlinput_replace_stock_input target adapter)
    get_target_property(sources ${target} SOURCES)
    set(kept ${sources})
    list(FILTER kept EXCLUDE REGEX "(^|/)input(w32|_goldsource|_mouse|_xash3d)?\\.cpp$")
    if("${kept}" STREQUAL "${sources}")
        message(WARNING "hlinput_add_to_client: ${target} has no input.cpp. Call this after the sources are listed.")
    endif()
    set_property(TARGET ${target} PROPERTY SOURCES ${kept} ${adapter})
endfunction()

# So that hli_fix_view(pparams) needs no #include.
function(_hlinput_declare_api_in_view target header)
    get_target_property(views ${target} SOURCES)
    get_target_property(folder ${target} SOURCE_DIR)
    list(FILTER views INCLUDE REGEX "(^|/)view\\.cpp$")
    foreach(view IN LISTS views)
        cmake_path(ABSOLUTE_PATH view BASE_DIRECTORY ${folder})
        if(MSVC)
            set(option "/FI${header}")
        else()
            set(option -include ${header})
        endif()
        set_property(SOURCE ${view} TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS ${option})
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

# Puts hlinput in the place of the stock input code of a mod's client. Call it after the target has its sources.
function(hlinput_add_to_client target)
    if(NOT TARGET ${target})
        message(FATAL_ERROR "hlinput_add_to_client: there is no target ${target}. Call this after add_library.")
    endif()
    get_property(root GLOBAL PROPERTY HLINPUT_INCLUDE_ROOT)
    _hlinput_replace_stock_input(${target} ${root}/client/sdk/hlinput_adapter.cpp)
    _hlinput_declare_api_in_view(${target} ${root}/client/hlinput.h)
    _hlinput_match_runtime(${target})
    # target_link_libraries would have to use the same signature, plain or keyword, as the mod does.
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES hlinput::client)
endfunction()

cmake_policy(POP)
