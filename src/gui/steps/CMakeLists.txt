target_sources(nqueens_gui PRIVATE
  pseudocode.cpp step_words.cpp steps_tab.cpp transport_bar.cpp tree_artwork.cpp
  tree_layout.cpp tree_view.cpp twin_boards_panel.cpp)
