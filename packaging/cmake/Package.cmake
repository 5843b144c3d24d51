# The desktop files, the manual and the Debian package.
set(linux ${PROJECT_SOURCE_DIR}/packaging/linux)
set(debian ${PROJECT_SOURCE_DIR}/packaging/debian)
set(manual_folder ${CMAKE_INSTALL_DATADIR}/doc/sadna)

install(FILES ${linux}/sadna.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${linux}/app.sadna.Sadna.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES resources/icons/sadna.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${linux}/sadna-cli.bash RENAME sadna-cli DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${linux}/apparmor-profile DESTINATION ${CMAKE_INSTALL_DATADIR}/sadna)
install(FILES README.md ${debian}/copyright DESTINATION ${manual_folder})
install(DIRECTORY docs DESTINATION ${manual_folder})

function(sadna_install_compressed file name destination)
    set(compressed ${PROJECT_BINARY_DIR}/${name}.gz)
    install(CODE "execute_process(COMMAND gzip -9nc \"${file}\" OUTPUT_FILE \"${compressed}\" COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${compressed} DESTINATION ${destination})
endfunction()
sadna_install_compressed(${linux}/sadna.1 sadna.1 ${CMAKE_INSTALL_MANDIR}/man1)
sadna_install_compressed(${linux}/sadna-cli.1 sadna-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)
sadna_install_compressed(${PROJECT_SOURCE_DIR}/CHANGELOG.md changelog ${manual_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sadna)
set(CPACK_PACKAGE_CONTACT "${SADNA_PACKAGER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "desktop workbench for coding agents")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Give an agent a task in a project and watch it read, edit and run things in a
sandbox. Every conversation can be audited, undone and resumed. The package has
the window, the headless command and the C++ library.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is run as a program or loaded as a plug-in, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "bubblewrap, ca-certificates, git, libqt6sql6-sqlite, qt6-qpa-plugins, ripgrep")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "cron, fonts-noto-core, libnotify-bin, poppler-utils, qt6-image-formats-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${debian}/postinst ${debian}/postrm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_STRIP_FILES ON)
include(CPack)
