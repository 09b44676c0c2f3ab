#include <bits/stdc++.h>
using namespace std;

vector<int> adj[6];
bool visited[6];

int main(){
    int m; cin>>m;
    while(m--){ int u,v; cin>>u>>v; adj[u].push_back(v); adj[v].emplace_back(u); }
    vector<int> dist(6,-1);
    queue<int> q;
    q.push(0); dist[0]=0; visited[0]=true;
    while(!q.empty()){
        int u=q.front(); q.pop();
        for(auto v:adj[u]) if(!visited[v]){ visited[v]=1; dist[v]=dist[u]+1; q.push(v); }
    }
    priority_queue<pair<int,int>,vector<pair<int,int>>,greater<>> pq;
    for(int i=0;i<6;i++) pq.push({dist[i],i});
    for(;pq.size();pq.pop()) cout<<pq.top().second<<":"<<pq.top().first<<" ";
    memset(visited,0,sizeof visited);
    cout<<__gcd(12,18)<<" "<<bitset<4>(5)<<" "<<*max_element(dist.begin(),dist.end())<<visited[0]<<endl;
    return 0;
}
