add_subdirectory(keychain)
add_subdirectory(desktop)
add_subdirectory(cli)
add_subdirectory(window)
