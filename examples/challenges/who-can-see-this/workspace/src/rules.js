function applies(grant, { subjects, action, now }) {
  return (
    grant.action === action && subjects.has(grant.subjectId) && (grant.expiresAt === null || now < grant.expiresAt)
  );
}

export function decide(chain, request) {
  for (const grants of chain) {
    const applying = grants.filter((grant) => applies(grant, request));
    const own = applying.filter(({ subjectId }) => subjectId === request.userId);
    const counted = own.length > 0 ? own : applying;
    if (counted.length > 0) return counted.every(({ effect }) => effect === "allow");
  }
  return false;
}
