cmake_minimum_required(VERSION 3.25)

# The runtime is cross-compiled and uses clang's calling conventions, so one compiler builds all.
if(NOT DEFINED CMAKE_C_COMPILER AND NOT DEFINED ENV{CC})
  set(CMAKE_C_COMPILER clang-22)
endif()
project(kiln VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Assertions stay on: a broken invariant must stop the compiler, not give wrong code.
set(CMAKE_C_FLAGS_RELEASE "-O2 -g1")
add_compile_options(-Wall -Wextra -Werror)
add_link_options(-fuse-ld=lld)
include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/runtime/include)

option(KILN_SANITIZE "Build the compiler with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
if(KILN_SANITIZE)
  add_compile_options(-O1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)
pkg_check_modules(ELF REQUIRED IMPORTED_TARGET libelf)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

enable_testing()
foreach(folder ir frontend backend runtime stdlib driver tests)
  add_subdirectory(${folder})
endforeach()
include(cmake/install.cmake)
