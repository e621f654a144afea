# Builds for 64-bit Windows with Debian's MinGW-w64. SOKOSCOPE_MINGW_PREFIX names the folder into
# which libraries.sh has installed the libraries.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

# GNU's archiver and linker take minutes over objects with as many sections as C++ makes. This
# compiler passes over -fuse-ld, so a specs file names LLVM's linker.
find_program(CMAKE_AR llvm-ar REQUIRED)
find_program(CMAKE_RANLIB llvm-ranlib REQUIRED)
set(with_lld "-fno-use-linker-plugin -specs=\"${CMAKE_CURRENT_LIST_DIR}/lld.specs\"")

# The programs need no DLL of the compiler or of zlib.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static ${with_lld}")
set(ZLIB_USE_STATIC_LIBS ON)

list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES SOKOSCOPE_MINGW_PREFIX)
set(CMAKE_FIND_ROOT_PATH ${SOKOSCOPE_MINGW_PREFIX} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} ${SOKOSCOPE_MINGW_PREFIX}/lib/pkgconfig)
set(ENV{PKG_CONFIG_PATH} "")
