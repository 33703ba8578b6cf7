fn main() {
    freeplay::start();
}
