nqueens_add_test(cli cli_test nqueens_jobs)
target_compile_definitions(cli_test PRIVATE NQUEENS="$<TARGET_FILE:nqueens>")
add_dependencies(cli_test nqueens)
