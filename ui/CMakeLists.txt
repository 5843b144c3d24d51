sadna_sources(sources .)
add_library(ui STATIC ${sources})
target_link_libraries(ui PUBLIC agentlib Qt6::Svg Qt6::Widgets ${QSCINTILLA_LIBRARY} ${SYNTAX_HIGHLIGHTING_TARGET}
    PkgConfig::cmark)
target_precompile_headers(ui PRIVATE ${SADNA_ENGINE_HEADERS} <QtWidgets>)
sadna_embed(ui icons/*)
