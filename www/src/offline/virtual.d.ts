declare module "virtual:payload" {
  const payload: import("./payload.ts").Payload;
  export default payload;
}
