# The function keeps these policies, whatever the mod's own are.
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

# Sets `variable` to the first of the sources that defines the function, or to nothing.
function(_hlinput_find_definition variable name)
    set(${variable} "" PARENT_SCOPE)
    foreach(source IN LISTS ARGN)
        file(STRINGS ${source} lines REGEX "^[^/*#]*(int|EXPORT)[ \t]+${name}[ \t]*\\([^;]*$" LIMIT_COUNT 1)
        if(lines)
            set(${variable} ${source} PARENT_SCOPE)
            return()
        endif()
    endforeach()
endfunction()

# Gives a mod's server the movement hook, the rules, saved surfaces and fair hitboxes, with no edit of its sources.
# Call it after the target has them. Lines that the sources have for the same jobs may stay.
function(hlinput_add_to_server target)
    if(ARGN)
        message(FATAL_ERROR "hlinput_add_to_server: ${ARGN} is no option. It takes only the target.")
    endif()
    if(NOT TARGET ${target})
        message(FATAL_ERROR "hlinput_add_to_server: there is no target ${target}. Call this after add_library.")
    endif()

    get_target_property(listed ${target} SOURCES)
    get_target_property(folder ${target} SOURCE_DIR)
    list(FILTER listed INCLUDE REGEX "\\.(cpp|cxx|cc)$")
    set(sources "")
    foreach(source IN LISTS listed)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
        if(EXISTS ${source})
            list(APPEND sources ${source})
        endif()
    endforeach()

    # The engine finds our entry points under these names, and they call the mod's.
    get_property(root GLOBAL PROPERTY HLINPUT_INCLUDE_ROOT)
    set(ours ${root}/server/sdk/hlinput_server.cpp)
    set(headers "")
    foreach(name GetEntityAPI GetEntityAPI2 Server_GetBlendingInterface)
        _hlinput_find_definition(source ${name} ${sources})
        if(source)
            target_compile_definitions(${target} PRIVATE HLI_MOD_HAS_${name})
        endif()
        if(source AND NOT headers AND name MATCHES "^GetEntityAPI")
            cmake_path(GET source PARENT_PATH headers)
        endif()
        target_compile_definitions(${target} PRIVATE ${name}=hli_mods_${name})
    endforeach()
    if(NOT headers)
        message(FATAL_ERROR "hlinput_add_to_server: no source of ${target} defines GetEntityAPI or GetEntityAPI2. "
            "Name the server's target, after its sources are listed.")
    endif()

    set_property(TARGET ${target} APPEND PROPERTY SOURCES ${ours})
    # extdll.h and util.h lie beside the file that has the entry points.
    set_property(SOURCE ${ours} TARGET_DIRECTORY ${target} APPEND PROPERTY INCLUDE_DIRECTORIES ${headers})
    get_target_property(runtime ${target} MSVC_RUNTIME_LIBRARY)
    if(runtime AND TARGET hlinput_common)
        set_property(TARGET hlinput_common PROPERTY MSVC_RUNTIME_LIBRARY "${runtime}")
    endif()
    # target_link_libraries would have to use the same signature, plain or keyword, as the mod does.
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES hlinput::common)
endfunction()

cmake_policy(POP)
