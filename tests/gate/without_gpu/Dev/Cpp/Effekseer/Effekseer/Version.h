const int32_t SupportBinaryVersion = 1810;
