#include <iostream>
using namespace std;

class Matrix
{
private:
   int rows, cols;
   int **data;
   void allocate()
   {
      data = new int*[rows];
      for (int r = 0; r < rows; r++) data[r] = new int[cols]();
   }
public:
   Matrix(int r, int c) : rows(r), cols(c) { allocate(); }
   Matrix(const Matrix &m) : Matrix(m.rows, m.cols)
   {
      for (int r = 0; r < rows; r++)
         for (int c = 0; c < cols; c++)
            data[r][c] = m(r, c);
   }
   Matrix &operator=(const Matrix &) = delete;
   ~Matrix()
   {
      for (int r = 0; r < rows; r++) delete [] data[r];
      delete [] data;
   }
   int *operator[](int r) { return data[r]; }
   int &operator()(int r, int c) { return data[r][c]; }
   int operator()(int r, int c) const { return data[r][c]; }
   Matrix &scale(int k) { for (int i = 0; i < rows * cols; i++) (*this)(i / cols, i % cols) *= k; return *this; }
};

int main()
{
   Matrix m(2, 3);
   m[0][1] = 5;
   m(1, 2) = 7;
   m(1, 2)++;
   Matrix copy = m;
   copy.scale(2).scale(3);
   cout << m[0][1] << " " << copy[0][1] << " " << copy(1, 2) << " " << copy(0, 0) << endl;
   return 0;
}
