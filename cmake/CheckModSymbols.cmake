# Fails if LIBRARY lacks a symbol that one of the REMOVED input files names.
cmake_minimum_required(VERSION 3.21)
string(REPLACE "|" ";" REMOVED "${REMOVED}")
set(text "")
foreach(file IN LISTS REMOVED)
    if(EXISTS "${file}")
        file(READ "${file}" part)
        string(APPEND text "\n${part}")
    endif()
endforeach()

# The system's symbols have a version after an @, and so do not match.
execute_process(COMMAND "${NM}" -D -u -C "${LIBRARY}" OUTPUT_VARIABLE undefined COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL " U [A-Za-z_][A-Za-z_0-9:]*(\\([^\n@;]*)?\n" symbols "${undefined}")
list(TRANSFORM symbols REPLACE " U ([A-Za-z_0-9:]+).*" "\\1")
list(FILTER symbols EXCLUDE REGEX "^(SDL_|vgui::|__)")
set(missing "")
foreach(symbol IN LISTS symbols)
    if(text MATCHES "[^A-Za-z_0-9]${symbol}[^A-Za-z_0-9]")
        list(APPEND missing ${symbol})
    endif()
endforeach()

if(missing)
    list(JOIN missing ", " missing)
    message(FATAL_ERROR "${LIBRARY} could not be loaded: it lacks ${missing}, which the mod's own input files define, "
        "and hlinput has taken their place. To keep those files, write just hlinput_add_to_client(${TARGET}). "
        "Or move those definitions to another file.")
endif()
