export class LiveRules {
  for(_call: unknown): {} {
    return {};
  }
}
