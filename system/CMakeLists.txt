# A mod's server links hlinput::common alone, so this goes into that library.
target_sources(hlinput_common PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/windows_library.cpp)

# What lets the drop-ins load on an older glibc than the one that they are built with. See old_glibc.c.
if(HLINPUT_BUILD_DROP_INS AND HLINPUT_OWN_RUNTIME AND HLINPUT_PLATFORM MATCHES "^linux-(amd64|i386|arm64)$")
    include(CheckCXXSymbolExists)
    check_cxx_symbol_exists(_dl_find_object dlfcn.h HLINPUT_HAS_NEW_GLIBC)
endif()
if(NOT HLINPUT_HAS_NEW_GLIBC)
    return()
endif()

# Each architecture's first version, and the one in which i386 got today's dlopen and pthread_create.
set(versions_linux-amd64 GLIBC_2.2.5 GLIBC_2.2.5)
set(versions_linux-i386 GLIBC_2.0 GLIBC_2.1)
set(versions_linux-arm64 GLIBC_2.17 GLIBC_2.17)
list(POP_FRONT versions_${HLINPUT_PLATFORM} first second)

add_library(hlinput_old_glibc OBJECT old_glibc.c)
hlinput_target_defaults(hlinput_old_glibc)
target_compile_definitions(hlinput_old_glibc PRIVATE FIRST_VERSION="${first}")
target_link_options(hlinput_old_glibc INTERFACE LINKER:--no-as-needed)
foreach(function exp hypot log pow stat lstat stat64 lstat64 _dl_find_object)
    target_link_options(hlinput_old_glibc INTERFACE LINKER:--wrap=${function})
endforeach()

# glibc 2.34 moved these functions into libc. Linking to an empty likeness of their old library asks for them by their
# old version, and from the old file, which every glibc still has.
function(add_likeness name soname first_functions second_function)
    set(map "${first} { ${first_functions}; };\n${second} { ${second_function}; };\n")
    if(first STREQUAL second)
        set(map "${first} { ${first_functions}; ${second_function}; };\n")
    endif()
    string(REGEX REPLACE "([a-z_]+);" "void \\1(void) {}\n" source "${first_functions};${second_function};")
    file(CONFIGURE OUTPUT ${name}.map CONTENT "${map}")
    file(CONFIGURE OUTPUT ${name}.c CONTENT "${source}")
    add_library(${name} SHARED ${CMAKE_CURRENT_BINARY_DIR}/${name}.c)
    set_target_properties(${name} PROPERTIES NO_SONAME ON)
    target_link_options(${name} PRIVATE
        -nostdlib LINKER:-soname,${soname},--version-script=${CMAKE_CURRENT_BINARY_DIR}/${name}.map)
    target_link_libraries(hlinput_old_glibc INTERFACE ${name})
endfunction()
add_likeness(hlinput_old_dl libdl.so.2 "dladdr;dlclose;dlerror;dlsym" dlopen)
add_likeness(hlinput_old_pthread libpthread.so.0 "__pthread_key_create;pthread_join;pthread_once" pthread_create)
