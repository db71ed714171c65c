target_sources(nqueens_gui PRIVATE coach.cpp try_tab.cpp try_words.cpp)
