fn main() {
    freeplay::shell::start();
}
