/** Maps a lane's value below 8 to that bit, and any other to 0. */
export const BITS = memory.data<u8>([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0], 16);

/** The largest of sixteen bytes. */
export function largestLane(address: usize): i32 {
  let most = i8x16.max_u(v128.load64_zero(address), v128.load64_zero(address, 8));
  most = i8x16.max_u(most, i64x2.shr_u(most, 32));
  most = i8x16.max_u(most, i64x2.shr_u(most, 16));
  return i8x16.extract_lane_u(i8x16.max_u(most, i64x2.shr_u(most, 8)), 0);
}
