# Makes the imported target NAME for a header-only library that is included as <FOLDER/HEADER>.
# The host's copy serves a cross build too, but is copied, so that the host's C headers stay off the include path.
function(hlinput_find_headers name folder header package)
    string(TOUPPER "HLINPUT_${folder}_INCLUDE_DIR" found)
    find_path(${found} ${folder}/${header} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH)
    if(NOT ${found})
        message(FATAL_ERROR "hlinput needs <${folder}/${header}>. Install it (Debian: ${package}), "
                            "or set ${found} to the folder that holds ${folder}/.")
    endif()
    set(include_dir ${${found}})
    if(CMAKE_CROSSCOMPILING)
        file(COPY ${include_dir}/${folder} DESTINATION ${PROJECT_BINARY_DIR}/host-headers)
        set(include_dir ${PROJECT_BINARY_DIR}/host-headers)
    endif()
    add_library(${name} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${name} INTERFACE ${include_dir})
endfunction()

hlinput_find_headers(hlinput_glm glm glm.hpp libglm-dev)

if(HLINPUT_BUILD_TOOLS)
    hlinput_find_headers(hlinput_cli11 CLI CLI.hpp libcli11-dev)
    find_package(SDL2 2.24 CONFIG QUIET)
    if(NOT SDL2_FOUND)
        message(STATUS "No SDL2 2.24 or later (Debian: libsdl2-dev): hlinput is built without replay, play and devices")
    endif()
endif()

# Debian's Dear ImGui has its backends built in, and leaves stb to a library of its own. OpenGL's declarations are SDL's.
if(HLINPUT_BUILD_SANDBOX AND SDL2_FOUND)
    find_path(HLINPUT_IMGUI_INCLUDE_DIR backends/imgui_impl_sdl.h PATH_SUFFIXES imgui)
    find_library(HLINPUT_IMGUI_LIBRARY imgui)
    find_library(HLINPUT_STB_LIBRARY NAMES libstb.a stb)
    if(HLINPUT_IMGUI_INCLUDE_DIR AND HLINPUT_IMGUI_LIBRARY AND (HLINPUT_STB_LIBRARY OR WIN32))
        set(HLINPUT_IMGUI_FOUND ON)
    else()
        message(STATUS "No Dear ImGui 1.86 (Debian 12: libimgui-dev): hlinput is built without play")
    endif()
endif()
