namespace Bouts;
