const BYTE update_shader[] = {68, 88, 66, 67, 0, 0, 0, 0};
