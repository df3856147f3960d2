# The command as a module that packaging/npm/src/worker.ts loads. It reaches files through Node.js directly.
set(imports ${CMAKE_CURRENT_LIST_DIR}/imports.js)
set_target_properties(easecheck PROPERTIES SUFFIX .cjs LINK_DEPENDS ${imports})
target_link_options(easecheck PRIVATE -Wno-version-check -fwasm-exceptions --js-library=${imports} -sENVIRONMENT=node -sMIN_NODE_VERSION=180000
                    -sMODULARIZE -sNODERAWFS -sINVOKE_RUN=0 -sEXIT_RUNTIME -sEXPORTED_RUNTIME_METHODS=callMain,ENV,FS
                    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sINITIAL_MEMORY=64MB -sSTACK_SIZE=8MB)
