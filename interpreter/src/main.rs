//! A browser gives wasm a stack for some thousands of calls. An interpreter keeps its calls on the heap instead.

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use wasmi::{Caller, Config, Engine, Error, Extern, Linker, Module, Store, Val};

const DEEPEST_RECURSION: usize = 4_000_000;
const MOST_STACK_BYTES: usize = 256 << 20;

/// The script's side of the program.
struct System {
    call: Function,
    thrown: Option<JsValue>,
}

fn main() {}

/// Runs a WASI program. `call` gets an import's name, its arguments, and where the program's memory starts in ours.
/// What `call` throws ends the program, and is thrown on.
#[wasm_bindgen]
pub fn interpret(program: &[u8], call: Function) -> Result<(), JsValue> {
    let mut config = Config::default();
    config.set_max_recursion_depth(DEEPEST_RECURSION).set_max_stack_height(MOST_STACK_BYTES);
    let mut store = Store::new(&Engine::new(&config), System { call, thrown: None });
    let ending = start(program, &mut store);
    ending.map_err(|trap| store.into_data().thrown.unwrap_or_else(|| JsError::new(&trap.to_string()).into()))
}

fn start(program: &[u8], store: &mut Store<System>) -> Result<(), Error> {
    let module = Module::new(store.engine(), program)?;
    let mut linker = Linker::new(store.engine());
    for import in module.imports() {
        let (name, Some(signature)) = (import.name().to_owned(), import.ty().func()) else { continue };
        linker.func_new(import.module(), import.name(), signature.clone(), move |caller, arguments, results| {
            results.fill(Val::I32(pass_on(&name, arguments, caller)?));
            Ok(())
        })?;
    }
    linker.instantiate_and_start(&mut *store, &module)?.get_typed_func::<(), ()>(&*store, "_start")?.call(store, ())
}

fn pass_on(name: &str, arguments: &[Val], mut caller: Caller<System>) -> Result<i32, Error> {
    let memory = caller.get_export("memory").and_then(Extern::into_memory).ok_or_else(|| Error::new("no memory"))?;
    let start = JsValue::from(memory.data_ptr(&caller) as usize);
    let to_script = |value: &Val| value.i64().map_or_else(|| value.i32().into(), JsValue::from);
    let arguments: Array = arguments.iter().map(to_script).collect();
    let system = caller.data_mut();
    match system.call.call3(&JsValue::NULL, &name.into(), &arguments, &start) {
        Ok(errno) => Ok(errno.as_f64().unwrap_or(0.0) as i32),
        Err(thrown) => {
            system.thrown = Some(thrown);
            Err(Error::new("ended by the script"))
        }
    }
}
