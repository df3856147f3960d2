# The presets `address` and `thread` set this; `./dev sanitize` runs their tests.
set(EASECHECK_SANITIZE "" CACHE STRING "The value of -fsanitize")
if(EASECHECK_SANITIZE)
  # GCC's analysis of instrumented code gives false warnings, and the plain build has checked the rest.
  set(sanitizer_options -fsanitize=${EASECHECK_SANITIZE} -fno-sanitize-recover=all -w -D_GLIBCXX_ASSERTIONS)
  if(EASECHECK_SANITIZE STREQUAL thread)
    list(APPEND sanitizer_options -O0)  # It runs few tests, so the quickest build wins.
  else()
    list(APPEND sanitizer_options -Og)
  endif()
  add_compile_options(${sanitizer_options})
  # As shared libraries, GCC's two runtimes do not both honour log_path.
  add_link_options(-fsanitize=${EASECHECK_SANITIZE} -static-libasan -static-libubsan)
endif()

# Leaves the current folder's own code uninstrumented, so that the compiler cache has it from the plain build.
function(easecheck_without_sanitizers)
  get_directory_property(options COMPILE_OPTIONS)
  list(REMOVE_ITEM options "" ${sanitizer_options})
  set_directory_properties(PROPERTIES COMPILE_OPTIONS "${options}")
endfunction()
