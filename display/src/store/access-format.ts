// The part of `RoomState` that says who may enter a room. Times are wall-clock, so that they survive a reload.
import * as v from 'valibot';

const approvalRequestSchema = v.object({
  id: v.string(),
  /**
   * `entry`: a remote phone typed the room code. `profile`, `lend` and `share`: a phone selected a profile that it may
   * not use unasked. `claim`: a new player has the name of an existing profile, and may be that person.
   */
  kind: v.picklist(['entry', 'profile', 'lend', 'share', 'claim']),
  device: v.string(),
  /** The name of the requesting player. */
  name: v.string(),
  /** The requested profile. Empty for `entry`. */
  profileId: v.string(),
  /** For `claim`, the new player's profile. */
  claimantId: v.optional(v.string()),
  /** A `closed` request only counts towards the rate limit. */
  status: v.picklist(['pending', 'approved', 'declined', 'unanswered', 'closed']),
  createdAt: v.number(),
});

export const accessListSchema = v.object({
  /** Devices that have been admitted. */
  invited: v.optional(v.array(v.string()), []),
  /** `device` is empty if the player was on a borrowed or shared phone. */
  removed: v.optional(v.array(v.object({ device: v.string(), profileId: v.string() })), []),
  /** The last holder of each phone, and the visit in which they held it. */
  holders: v.optional(v.array(v.object({ device: v.string(), profileId: v.string(), visit: v.string() })), []),
  /** Oldest first. */
  requests: v.optional(v.array(approvalRequestSchema), []),
  /** New phones are refused until this time. */
  lockoutEndsAt: v.optional(v.number(), 0),
});

export type AccessState = v.InferOutput<typeof accessListSchema>;
export type ApprovalRequest = v.InferOutput<typeof approvalRequestSchema>;
export type PhoneHolder = AccessState['holders'][number];
