void swap(int& x, int& y) {
    int kept = x;
    x = y;
    y = kept;
}
