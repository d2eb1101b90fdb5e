// Downloads that count towards one percentage.

/**
 * @param {number[]} sizes Of all the files that will be fetched.
 * @param {(percent: number) => void} onProgress
 * @returns {(address: string) => Promise<ArrayBuffer>}
 */
export function counted(sizes, onProgress) {
  const total = sizes.reduce((sum, size) => sum + size, 0);
  let arrived = 0;
  const percent = () => Math.min(100, Math.floor((100 * arrived) / total));
  return async (address) => {
    const response = await fetch(address);
    if (!response.ok) throw new URIError(response.url);
    const counter = new TransformStream({
      transform(chunk, controller) {
        const before = percent();
        arrived += chunk.length;
        if (percent() > before) onProgress(percent());
        controller.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  };
}
