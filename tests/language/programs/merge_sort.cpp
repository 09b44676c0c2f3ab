#include <iostream>
#include <vector>
using namespace std;

void merge(vector<int>& v, int lo, int mid, int hi){
    vector<int> out;
    int i = lo, j = mid;
    while(i < mid && j < hi)
        out.push_back(v[i] <= v[j] ? v[i++] : v[j++]);
    while(i < mid) out.push_back(v[i++]);
    while(j < hi) out.push_back(v.at(j++));
    for(size_t k = 0; k < out.size(); ++k) v[lo + k] = out[k];
}
void mergeSort(vector<int>& v, int lo, int hi){
    if(hi - lo < 2) return;
    int mid = (lo + hi) / 2;
    mergeSort(v, lo, mid); mergeSort(v, mid, hi);
    merge(v, lo, mid, hi);
}
int main(){
    vector<int> v{38, 27, 43, 3, 9, 82, 10};
    mergeSort(v, 0, v.size());
    for(vector<int>::iterator it = v.begin(); it != v.end(); ++it)
        cout << *it << (it + 1 == v.end() ? "\n" : ", ");
}
