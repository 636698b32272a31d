fn twice(amount: f32) -> f32 {
  return amount * 2;
}
