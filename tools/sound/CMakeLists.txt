add_library(sokoscope_sound STATIC)
sokoscope_sources(sokoscope_sound .)
