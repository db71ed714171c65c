nqueens_add_test(core core_test)
