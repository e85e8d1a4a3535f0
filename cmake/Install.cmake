# What cmake --install puts where. The target hlinput_shipped builds just that.
include(CMakePackageConfigHelpers)

set(header_folder ${CMAKE_INSTALL_INCLUDEDIR}/hlinput)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hlinput)
# The program looks in ../lib, whatever the system calls its folder of libraries.
cmake_path(SET drop_in_folder NORMALIZE ${CMAKE_INSTALL_BINDIR}/../lib/hlinput/drop-ins)
set(configs_folder ${CMAKE_INSTALL_DATADIR}/hlinput)
set(examples_folder ${CMAKE_INSTALL_DATADIR}/hlinput)

# The Windows archive has the program at its top, where a player finds it.
if(CMAKE_INSTALL_BINDIR STREQUAL ".")
    set(drop_in_folder drop-ins)
    set(configs_folder .)
    set(examples_folder ${CMAKE_INSTALL_DOCDIR})
    file(READ docs/windows-readme.txt page)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS docs/windows-readme.txt)
    file(CONFIGURE OUTPUT "package/Read me.txt" CONTENT "${page}" @ONLY NEWLINE_STYLE CRLF)
    install(FILES "${PROJECT_BINARY_DIR}/package/Read me.txt" DESTINATION .)
    install(FILES LICENSE DESTINATION licences RENAME hlinput.txt)
    install(DIRECTORY build-windows-libraries/licences DESTINATION . OPTIONAL)
endif()

add_custom_target(hlinput_shipped)
function(hlinput_ship)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "DESTINATION;EXPORT" "TARGETS")
    install(${ARGV})
    add_dependencies(hlinput_shipped ${arg_TARGETS})
endfunction()

hlinput_ship(TARGETS hlinput_common hlinput_client EXPORT hlinput DESTINATION ${CMAKE_INSTALL_LIBDIR})
foreach(header
        client/abi/layout.h
        client/adapter.h
        client/controls.h
        client/hlinput.h
        common/mod_state.h
        common/modes.h
        common/movement/hook.h
        common/quaternion.h
        common/sdk/hlinput_pmove.h
        common/source_marker.h
        server/hlinput.h)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${header} DESTINATION ${header_folder}/${folder})
endforeach()
install(DIRECTORY client/sdk DESTINATION ${header_folder}/client)
install(DIRECTORY server/sdk DESTINATION ${header_folder}/server)

install(EXPORT hlinput NAMESPACE hlinput:: FILE hlinput-targets.cmake DESTINATION ${config_folder})
configure_package_config_file(cmake/hlinput-config.cmake.in package/hlinput-config.cmake
    INSTALL_DESTINATION ${config_folder} PATH_VARS header_folder NO_CHECK_REQUIRED_COMPONENTS_MACRO)
write_basic_package_version_file(package/hlinput-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES
        ${PROJECT_BINARY_DIR}/package/hlinput-config.cmake
        ${PROJECT_BINARY_DIR}/package/hlinput-config-version.cmake
        cmake/CheckModSymbols.cmake
        cmake/HlinputMod.cmake
        cmake/HlinputServer.cmake
    DESTINATION ${config_folder})

if(HLINPUT_BUILD_TOOLS)
    hlinput_ship(TARGETS hlinput DESTINATION ${CMAKE_INSTALL_BINDIR})
endif()
if(WIN32 AND TARGET hlinput_host)
    install(FILES $<TARGET_FILE:SDL2::SDL2> DESTINATION ${CMAKE_INSTALL_BINDIR})
endif()

if(HLINPUT_BUILD_DROP_INS)
    hlinput_ship(TARGETS hlinput_bare_client hlinput_drop_in DESTINATION ${drop_in_folder}/${HLINPUT_PLATFORM})
endif()
if(TARGET hlinput_server_drop_in)
    hlinput_ship(TARGETS hlinput_server_drop_in DESTINATION ${drop_in_folder}/${HLINPUT_PLATFORM})
endif()

# A GoldSrc player runs the x86-64 program, to install a 32-bit library. These are taken from the presets' folders.
if(HLINPUT_BUILD_DROP_INS AND HLINPUT_PLATFORM STREQUAL "linux-amd64")
    foreach(platform IN LISTS HLINPUT_PLATFORMS)
        foreach(library hlinput_drop_in hlinput_server_drop_in)
            install(FILES build-${platform}/drop-ins/${platform}/${library}.${HLINPUT_ENDING_${platform}}
                DESTINATION ${drop_in_folder}/${platform} OPTIONAL)
        endforeach()
    endforeach()
endif()

install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY configs DESTINATION ${configs_folder} OPTIONAL)
install(DIRECTORY examples DESTINATION ${examples_folder} OPTIONAL)
