# The program looks for share/gridpress one folder up from itself, so any prefix works.
add_executable(gridpress_manual src/cli/manual/main.cpp)
target_link_libraries(gridpress_manual PRIVATE gridpress_cli)
add_custom_command(OUTPUT gridpress.1 gridpress.bash _gridpress COMMAND gridpress_manual DEPENDS gridpress_manual)
add_custom_target(manual ALL DEPENDS gridpress.1)

install(TARGETS gridpress DESTINATION bin)
install(DIRECTORY ${CMAKE_BINARY_DIR}/share/gridpress DESTINATION share)
install(FILES README.md CONTRIBUTING.md DESTINATION share/doc/gridpress)
install(FILES fonts/README.md DESTINATION share/doc/gridpress/fonts)
install(DIRECTORY docs samples DESTINATION share/doc/gridpress PATTERN "*-out" EXCLUDE PATTERN "*.db" EXCLUDE)
# These are compiled into the program, so their notices go with it.
foreach(package libcadical-dev libcli11-dev libkainjow-mustache-dev nlohmann-json3-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION share/doc/gridpress/licences
            RENAME ${package}.txt OPTIONAL)
endforeach()
install(FILES ${CMAKE_BINARY_DIR}/gridpress.1 DESTINATION share/man/man1)
install(FILES ${CMAKE_BINARY_DIR}/gridpress.bash DESTINATION share/bash-completion/completions RENAME gridpress)
# Debian's zsh looks in the first under /usr; other prefixes and systems use the second.
install(FILES ${CMAKE_BINARY_DIR}/_gridpress DESTINATION share/zsh/vendor-completions)
install(FILES ${CMAKE_BINARY_DIR}/_gridpress DESTINATION share/zsh/site-functions)
install(FILES packaging/gridpress.desktop DESTINATION share/applications)
install(FILES templates/workbench/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME gridpress.svg)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The gridpress maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Proved, graded sudoku, laid out for print")
set(CPACK_PACKAGE_DESCRIPTION "Makes puzzle books, newspaper panels, worksheets and their web editions.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION text)
# The menu entry has no terminal to print its link in, so it needs xdg-open.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "fonts-noto-cjk, hyphen-de, hyphen-en-gb, hyphen-es, hyphen-fr, hyphen-it, hyphen-pl, \
poppler-utils, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS www-browser)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
