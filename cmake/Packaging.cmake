# An archive for each platform, and a Debian package for x86-64. scripts/package makes them all.
if(WIN32)
    set(CPACK_GENERATOR ZIP)
elseif(HLINPUT_PLATFORM STREQUAL "linux-amd64")
    set(CPACK_GENERATOR TGZ DEB)
else()
    set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_PACKAGE_FILE_NAME hlinput-${PROJECT_VERSION}-${HLINPUT_PLATFORM})
set(CPACK_PACKAGE_CONTACT "The hlinput authors")
set(CPACK_PACKAGE_DESCRIPTION "The hlinput program, the drop-in libraries for GoldSrc and Xash3D,
and the static libraries and headers that a mod builds with.")
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The server's wrapper needs a library that only an installed mod has.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${PROJECT_BINARY_DIR}/server/drop_in)
include(CPack)
