# Compiles assets/ into `target`, so that the programs run from any folder and need no install path.
function(twinwake_embed_assets target)
    set(root "${PROJECT_SOURCE_DIR}/assets")
    set(script "${PROJECT_SOURCE_DIR}/cmake/EmbedAssets.cmake")
    set(output "${PROJECT_BINARY_DIR}/generated/embedded_assets.cpp")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${root}/*")
    add_custom_command(OUTPUT "${output}"
        COMMAND ${CMAKE_COMMAND} "-DROOT=${root}" "-DOUTPUT=${output}" "-DFILES=${files}"
                -P "${script}"
        DEPENDS ${files} "${script}"
        COMMENT "Embedding assets"
        VERBATIM)
    target_sources(${target} PRIVATE "${output}")
endfunction()
