// Counts survivors by their tallies. The importer defines `counter`, since only it knows whether they are atomic.

#import chunks

// How many entries of chunks `first` up to `end` survive in a child.
fn countSurvivors(first: u32, end: u32, child: u32) -> u32 {
  var count = 0u;
  var low = first;
  var high = end;
  for (var rank = 0u; low < high; rank++) {
    let isLast = rank == TALLY_RANKS || high - low < 16u;
    for (; low < high && (isLast || low % 16u != 0u); low++) {
      count += tally(rank, low, child);
    }
    for (; low < high && high % 16u != 0u; high--) {
      count += tally(rank, high - 1u, child);
    }
    low /= 16u;
    high /= 16u;
  }
  return count;
}

fn tally(rank: u32, block: u32, child: u32) -> u32 {
  if (rank == 0u) {
    return countOneBits(survivors[block * childCount() + child]);
  }
  return counter(tallyIndex(rank, block, child));
}
