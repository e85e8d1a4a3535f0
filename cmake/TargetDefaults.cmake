# hlinput_sources(VARIABLE FOLDER... [EXCEPT FOLDER...]): the .cpp files that lie directly in these folders.
function(hlinput_sources variable)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "EXCEPT")
    list(TRANSFORM arg_UNPARSED_ARGUMENTS APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
    foreach(folder IN LISTS arg_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "^${folder}/")
    endforeach()
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Compiles each folder of a target as one unit, so that GLM, GoogleTest and the standard headers are read once for it.
function(hlinput_compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${HLINPUT_UNITY_BUILD} UNITY_BUILD_MODE GROUP
        UNITY_BUILD_CODE_BEFORE_INCLUDE "/* NOLINTNEXTLINE(bugprone-suspicious-include) */")
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source NORMALIZE)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        string(MAKE_C_IDENTIFIER "${group}" group)
        # Clang's analyser looks into included sources only under this name.
        set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP UnifiedSource_${group})
    endforeach()
endfunction()

# The language level, warnings and floating-point rules of every hlinput target.
function(hlinput_target_defaults target)
    set_target_properties(${target} PROPERTIES
        CXX_STANDARD 17
        CXX_STANDARD_REQUIRED ON
        CXX_EXTENSIONS OFF
        POSITION_INDEPENDENT_CODE ON
        C_VISIBILITY_PRESET hidden
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:hlinput_glm>)

    # A mod's own flags reach us through add_subdirectory; fast maths would remove the checks for NaN.
    if(MSVC)
        target_compile_options(${target} PRIVATE
            /W4 /permissive- /fp:precise /EHsc /utf-8 $<$<BOOL:${HLINPUT_WERROR}>:/WX>)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wconversion $<$<BOOL:${HLINPUT_WERROR}>:-Werror>
            -fno-fast-math -fno-math-errno -ffp-contract=off -fexceptions)
        # With a sanitiser on, GCC reports this falsely from inside <regex>.
        if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_FLAGS MATCHES "-fsanitize")
            target_compile_options(${target} PRIVATE -Wno-maybe-uninitialized)
        endif()
        # The x87 unit rounds differently, and GoldSrc does not keep the stack aligned for SSE.
        if(HLINPUT_IS_I386)
            target_compile_options(${target} PRIVATE -msse2 -mfpmath=sse -mstackrealign)
            # GCC would clear a small struct with `rep stos`, which is slow to start.
            target_compile_options(${target} PRIVATE
                $<$<CXX_COMPILER_ID:GNU>:-mmemset-strategy=vector_loop:256:noalign,libcall:-1:noalign>)
        endif()
    endif()
    if(WIN32)
        target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
    endif()
endfunction()
