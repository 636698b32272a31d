var<private> grid: array<array<u32, 2>, 2>;
alias P = ptr<private, u32>;
fn wide(
  p0: P, p1: P, p2: P, p3: P, p4: P, p5: P, p6: P, p7: P,
  p8: P, p9: P, p10: P, p11: P, p12: P, p13: P, p14: P, p15: P,
  p16: P, p17: P, p18: P, p19: P, p20: P, p21: P, p22: P, p23: P,
  p24: P, p25: P, p26: P, p27: P, p28: P, p29: P, p30: P, p31: P,
  p32: P, p33: P, p34: P, p35: P, p36: P, p37: P, p38: P, p39: P,
  p40: P, p41: P, p42: P, p43: P, p44: P, p45: P, p46: P, p47: P,
  p48: P, p49: P, p50: P, p51: P, p52: P, p53: P, p54: P, p55: P,
  p56: P, p57: P, p58: P, p59: P, p60: P, p61: P, p62: P, p63: P,
  p64: P, p65: P, p66: P, p67: P, p68: P, p69: P, p70: P, p71: P,
  p72: P, p73: P, p74: P, p75: P, p76: P, p77: P, p78: P, p79: P,
  p80: P, p81: P, p82: P, p83: P, p84: P, p85: P, p86: P, p87: P,
  p88: P, p89: P, p90: P, p91: P, p92: P, p93: P, p94: P, p95: P,
  p96: P, p97: P, p98: P, p99: P, p100: P, p101: P, p102: P, p103: P,
  p104: P, p105: P, p106: P, p107: P, p108: P, p109: P, p110: P, p111: P,
  p112: P, p113: P, p114: P, p115: P, p116: P, p117: P, p118: P, p119: P,
  p120: P, p121: P, p122: P, p123: P, p124: P, p125: P, p126: P, p127: P,
) {}

@fragment fn main() {
  let p = &grid[0][1];
  wide(
//^^^^^ error: with the indices in its pointer arguments, this call of 'wide' needs 256 parameters, and the limit is 255
    p, p, p, p, p, p, p, p, p, p, p, p, p, p, p, p,
    p, p, p, p, p, p, p, p, p, p, p, p, p, p, p, p,
    p, p, p, p, p, p, p, p, p, p, p, p, p, p, p, p,
    p, p, p, p, p, p, p, p, p, p, p, p, p, p, p, p,
    p, p, p, p, p, p, p, p, p, p, p, p, p, p, p, p,
    p, p, p, p, p, p, p, p, p, p, p, p, p, p, p, p,
    p, p, p, p, p, p, p, p, p, p, p, p, p, p, p, p,
    p, p, p, p, p, p, p, p, p, p, p, p, p, p, p, p,
  );
}
