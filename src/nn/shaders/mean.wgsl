// The mean of each image's pixels. A workgroup takes 16 channels of one image, and 64 threads share its pixels.

@group(0) @binding(0) var<storage> input: array<vec4f>;
@group(0) @binding(1) var<storage, read_write> output: array<vec4f>;

var<workgroup> sums: array<array<vec4f, 4>, 64>;

@compute @workgroup_size(4, 64)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) thread: vec3u) {
    let channel = group.x * 4 + thread.x;
    var sum = vec4f();
    for (var pixel = thread.y; pixel < PIXELS; pixel += 64) {
        sum += input[(group.y * PIXELS + pixel) * WIDTH + channel];
    }
    for (var count = 32u; count > 0; count /= 2) {
        sums[thread.y][thread.x] = sum;
        workgroupBarrier();
        if thread.y < count {
            sum += sums[thread.y + count][thread.x];
        }
        workgroupBarrier();
    }
    if thread.y == 0 {
        output[group.y * WIDTH + channel] = sum / f32(PIXELS);
    }
}
