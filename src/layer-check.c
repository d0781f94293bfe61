/* The program that each library is linked into, alone, to prove that it keeps to its layer. */
int main(void) {
  return 0;
}
