# One archive for each target, in lib/kiln/TARGET. The host's flags, such as sanitizers, stay out.
set(CMAKE_ASM_COMPILER ${CMAKE_C_COMPILER})
enable_language(ASM)
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
foreach(language C ASM)
  set(CMAKE_${language}_FLAGS "")
  set(CMAKE_${language}_FLAGS_${build_type} "")
endforeach()
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")
include(platform/platform.cmake)

set(common_flags
    -Os -g1 -Wall -Wextra -Werror -march=x86-64 -mtune=generic -fno-omit-frame-pointer
    -fno-strict-aliasing -fno-stack-protector -ffunction-sections -fdata-sections
    -fno-asynchronous-unwind-tables -fno-unwind-tables -fvisibility=hidden
    -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
# Position-independent, so that shared libraries link the same archive.
set(linux_flags -D_GNU_SOURCE= -fPIC -ftls-model=initial-exec
                -idirafter /usr/include/${CMAKE_LIBRARY_ARCHITECTURE})
set(baremetal_flags -ffreestanding -fno-pic -ftls-model=local-exec)

# Every program carries the runtime, so only what runs often is built for speed.
file(GLOB hot_sources CONFIGURE_DEPENDS
     core/exception.c core/monitor.c core/object.c core/roots.c gc/mark.c gc/minor.c
     platform/baremetal/string.c ${PROJECT_SOURCE_DIR}/stdlib/native/utf.c
     ${PROJECT_SOURCE_DIR}/stdlib/native/dotnet/*.c ${PROJECT_SOURCE_DIR}/stdlib/native/dotnet/speed/*.c)
set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O2)

add_custom_target(kiln_runtime ALL)

function(add_runtime target triple machine platform)
  set(native ${PROJECT_SOURCE_DIR}/stdlib/native)
  set(folders core core/${machine} gc platform platform/${platform} ${native} ${native}/${platform})
  if(machine STREQUAL x86_64)
    list(APPEND folders ${native}/dotnet ${native}/dotnet/speed ${native}/dotnet/${platform})
  endif()
  set(sources)
  foreach(folder IN LISTS folders)
    file(GLOB found CONFIGURE_DEPENDS ${folder}/*.c ${folder}/*.S)
    list(APPEND sources ${found})
  endforeach()

  set(library kiln_runtime_${target})
  set(out_dir ${PROJECT_BINARY_DIR}/lib/kiln/${target})
  add_library(${library} STATIC ${sources})
  target_compile_options(${library} PRIVATE --target=${triple} ${common_flags} ${${platform}_flags})
  # gdb warns of the empty units that assembly files get.
  target_compile_options(${library} PRIVATE $<$<COMPILE_LANGUAGE:ASM>:-g0>)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME kiln_runtime
                                              ARCHIVE_OUTPUT_DIRECTORY ${out_dir})
  add_dependencies(kiln_runtime ${library})

  set(files)
  kiln_platform_files(${target} ${out_dir} files)
  add_custom_target(${library}_files DEPENDS ${files})
  add_dependencies(${library} ${library}_files)
endfunction()

add_runtime(x86_64-linux x86_64-unknown-linux-gnu x86_64 linux)
add_runtime(i386-linux i386-unknown-linux-gnu i386 linux)
add_runtime(x86_64-none x86_64-unknown-none-elf x86_64 baremetal)
add_runtime(i386-none i386-unknown-none-elf i386 baremetal)
